package transfer

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"testing"

	"lawspeaker/rules/refusal"
	"lawspeaker/storage"
)

func TestRedirect(t *testing.T) {
	for body, want := range map[string]string{
		`{"current":{"channel":"old","n":12345678901234567890}}`: `{"current":{"channel":"new","n":12345678901234567890}}`,
		`[{"CH\u0061nnel" : "old"},{"channel":""}]`:              `[{"CH\u0061nnel":"new"},{"channel":""}]`,
		`{"skills":["channel","old"],"a":"channel","b":"old"}`:   `{"skills":["channel","old"],"a":"channel","b":"old"}`,
		`"text"`: `"text"`,
	} {
		if got, err := redirect(json.RawMessage(body), "new"); err != nil || string(got) != want {
			t.Errorf("%s became %s (%v), not %s", body, got, err, want)
		}
	}
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	if _, err := packer.Write(bytes.Repeat([]byte(" "), 2*maxLine)); err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	if _, err := unpack(file.Bytes()); !refusal.Is(err) {
		t.Errorf("got %v, not a refusal", err)
	}
}

func FuzzUnpack(f *testing.F) {
	documents := []storage.Document{{Kind: "later", Key: "a/1", Body: []byte(`{"channel":"a"}`)}}
	file, err := archive{documents: documents, journal: []entry{{Number: 1}}}.pack()
	if err != nil {
		f.Fatal(err)
	}
	f.Add(file)
	f.Add([]byte(`{"format":"lawspeaker campaign","version":1,"documents":1,"entries":1}` + "\n" +
		`{"kind":"a","body":[1]}` + "\n{}\n\"\"\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		a, err := unpack(file)
		if err != nil && !refusal.Is(err) {
			t.Fatalf("%v is no refusal", err)
		}
		for _, d := range a.documents {
			if moved, err := redirect(d.Body, "here"); len(d.Body) > 0 && (err != nil || !json.Valid(moved)) {
				t.Fatalf("%s became %s: %v", d.Body, moved, err)
			}
		}
	})
}
