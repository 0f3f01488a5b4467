package discordtest

import (
	"cmp"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"path"
	"slices"
	"time"
)

// File is an attachment that the bot uploaded.
type File struct {
	Name string
	Data []byte
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	ProxyURL    string `json:"proxy_url"`
	ContentType string `json:"content_type,omitempty"`
}

// An attachmentRef names a file to keep by its id, or a new one by its index.
type attachmentRef struct {
	ID scalar `json:"id"`
}

func (ref attachmentRef) id() string {
	id, _ := scalarText(ref.ID)
	return id
}

func (s *Server) host(in *channel, file File) attachment {
	id, now := s.newID(), time.Now()
	s.downloads[id] = file.Data
	address := fmt.Sprintf("%s/attachments/%s/%s/%s?ex=%x&is=%x&hm=%s", s.URL(), in.ID, id,
		url.PathEscape(file.Name), now.Add(24*time.Hour).Unix(), now.Unix(), stableID(id))
	return attachment{id, file.Name, len(file.Data), address, address, mime.TypeByExtension(path.Ext(file.Name))}
}

// attach gives the files that m would have after the request.
func (s *Server) attach(f field, m *message, refs optional[[]attachmentRef], uploads []upload) []attachment {
	var files []attachment
	if !refs.given {
		files = slices.Clone(m.attachments)
	}
	for i, ref := range refs.value {
		if at := slices.IndexFunc(m.attachments, func(a attachment) bool { return a.ID == ref.id() }); at >= 0 {
			files = append(files, m.attachments[at])
			continue
		}
		uploaded := slices.ContainsFunc(uploads, func(u upload) bool { return u.index == ref.id() })
		f.index(i).require(uploaded, "is neither an upload nor a file of the message")
	}
	for _, u := range uploads {
		files = append(files, s.host(m.channel, u.File))
	}
	return files
}

func (s *Server) serveDownload(w http.ResponseWriter, r *http.Request) {
	if s.interfere(w, r) {
		return
	}
	id := r.PathValue("attachment")
	s.mu.Lock()
	data, ok := s.downloads[id]
	ok = ok && r.URL.Query().Get("hm") == stableID(id)
	if !ok {
		s.reportRefusal(r, unknownRoute.because("the attachment is unknown or its signature is missing"))
	}
	s.unlockAndWake()
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(r.URL.Path)), "application/octet-stream"))
	_, _ = w.Write(data) // a bot may stop reading at its own cap
}
