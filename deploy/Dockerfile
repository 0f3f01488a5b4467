# From the top of the repository: docker build -f deploy/Dockerfile -t lawspeaker .
FROM golang:1.26-trixie AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -ldflags=-s -o /lawspeaker ./cmd/lawspeaker

FROM debian:trixie-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /lawspeaker /usr/local/bin/
RUN install -d -m 0700 -o 10001 -g 10001 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["lawspeaker"]
CMD ["run"]
