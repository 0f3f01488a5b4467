package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"regexp"
	"unicode/utf8"
)

const maxFileBytes = 10 << 20

type request struct {
	*http.Request
	json    []byte
	uploads []upload
	// objection is what an outside opinion has against the body.
	objection error
}

type upload struct {
	index string // the n of files[n]
	File
}

func (r *request) unpack(raw []byte) *refusal {
	if len(raw) > maxRequestBytes {
		return tooLarge.because("the request is over 25 MiB")
	}
	kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch kind {
	case "application/json":
		r.json = raw
	case "multipart/form-data":
		if refused := r.unpackParts(multipart.NewReader(bytes.NewReader(raw), params["boundary"])); refused != nil {
			return refused
		}
	default:
		return invalidBody.because("Content-Type %q is not supported", kind)
	}
	if !utf8.Valid(r.json) {
		return invalidJSON.because("the body is not UTF-8")
	}
	return nil
}

var filePart = regexp.MustCompile(`^files\[(\d+)\]$`)

func (r *request) unpackParts(parts *multipart.Reader) *refusal {
	r.json = []byte("{}")
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a truncated body wraps io.EOF
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return invalidBody.because("the multipart body is broken: %v", err)
		}
		switch file := filePart.FindStringSubmatch(part.FormName()); {
		case part.FormName() == "payload_json":
			r.json = data
		case file == nil || part.FileName() == "":
			return invalidBody.because("part %q is neither payload_json nor files[n] with a filename", part.FormName())
		case len(data) > maxFileBytes:
			return tooLarge.because("%s is over 10 MiB", part.FileName())
		default:
			r.uploads = append(r.uploads, upload{file[1], File{part.FileName(), data}})
		}
	}
}

func decode[V any](data []byte) (V, *refusal) {
	var value V
	err := json.Unmarshal(data, &value)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		root := rootField()
		root.at(mismatch.Field).require(false, "cannot be a JSON "+mismatch.Value)
		return value, root.refusal()
	}
	if err != nil {
		return value, invalidJSON.because("the body is not JSON: %v", err)
	}
	return value, nil
}

// verdict puts the stand-in's own findings first, as they are easier to read than outside opinions.
func (r *request) verdict(body field) *refusal {
	if len(*body.problems) == 0 && r.objection != nil {
		body.reject("BASE_TYPE_INVALID", "%.1500s", r.objection.Error())
	}
	return body.refusal()
}

// optional tells a key that was left out, which an edit keeps, from a null, which clears.
type optional[V any] struct {
	given bool
	value V
}

func (o *optional[V]) UnmarshalJSON(data []byte) error {
	o.given = true
	return json.Unmarshal(data, &o.value)
}

func (o *optional[V]) or(kept V) V {
	if o.given {
		return o.value
	}
	return kept
}

// scalar is a JSON string, number or boolean, as it was written.
type scalar = json.RawMessage

func scalarText(raw scalar) (text string, isString bool) {
	if bytes.HasPrefix(raw, []byte(`"`)) && json.Unmarshal(raw, &text) == nil {
		return text, true
	}
	return string(raw), false
}

func isAbsent(raw json.RawMessage) bool { return len(raw) == 0 || string(raw) == "null" }
