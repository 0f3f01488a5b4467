// Package picture keeps the pictures that users bring, scaled down, since Discord's links to them expire.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // Phones and browsers save pictures so.

	"lawspeaker/rules/refusal"
)

// Limits on what is brought. A phone's photograph is well within both.
const (
	MaxUpload = 10 << 20
	maxPixels = 30_000_000
)

const quality = 75

var formats = []string{"png", "jpeg", "gif", "webp"}

// scaling lets one picture at a time fill the memory.
var scaling sync.Mutex

// A size is how large a picture is kept: its longer side in pixels, and its bytes.
type size struct{ side, bytes int }

// scale returns a JPEG within a size. It has none of the file's metadata, such as where a photograph was taken.
func (s size) scale(file []byte) ([]byte, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case err != nil || !slices.Contains(formats, format) || header.Width < 1 || header.Height < 1:
		return nil, refusal.Newf("That file is not a picture that I can read. Send a PNG, JPEG, GIF or WebP.")
	case int64(header.Width)*int64(header.Height) > maxPixels:
		return nil, refusal.Newf("That picture has more than %d million pixels, which is the most that I read.", maxPixels/1_000_000)
	}
	scaling.Lock()
	defer scaling.Unlock()
	whole, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, refusal.Newf("That picture is damaged or cut short. Save it again, and send that.")
	}
	fitted := imaging.Fit(whole, s.side, s.side, imaging.Linear)
	// JPEG has no transparency, and would show it as black.
	flat := imaging.OverlayCenter(imaging.New(fitted.Rect.Dx(), fitted.Rect.Dy(), color.White), fitted, 1)
	for side := s.side; ; side = side * 4 / 5 {
		var kept bytes.Buffer
		err := imaging.Encode(&kept, imaging.Fit(flat, side, side, imaging.Linear), imaging.JPEG, imaging.JPEGQuality(quality))
		if err != nil {
			return nil, fmt.Errorf("encode a picture: %w", err)
		}
		if kept.Len() <= s.bytes {
			return kept.Bytes(), nil
		}
	}
}
