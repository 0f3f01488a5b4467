package picture

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"lawspeaker/rules/refusal"
)

func pngOf(t *testing.T, drawn image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, drawn); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func scaled(t *testing.T, to size, file []byte) (image.Image, int) {
	t.Helper()
	kept, err := to.scale(file)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := jpeg.Decode(bytes.NewReader(kept))
	if err != nil {
		t.Fatal(err)
	}
	return decoded, len(kept)
}

func TestAPictureKeepsItsShapeAndTransparencyTurnsWhite(t *testing.T) {
	kept, _ := scaled(t, Portraits.size, pngOf(t, image.NewNRGBA(image.Rect(0, 0, 1024, 512))))
	if got := kept.Bounds().Size(); got != image.Pt(256, 128) {
		t.Errorf("it is %v, want 256 by 128", got)
	}
	if red, _, _, _ := kept.At(10, 10).RGBA(); red < 0xf000 {
		t.Errorf("transparency has red %#x, want white", red)
	}
}

func TestNoiseIsShrunkUntilItFits(t *testing.T) {
	noise := image.NewGray(image.Rect(0, 0, 1024, 1024))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	if _, length := scaled(t, Handouts.size, pngOf(t, noise)); length > Handouts.bytes {
		t.Errorf("it has %d bytes, want at most %d", length, Handouts.bytes)
	}
}

func TestWhatIsNoUsablePictureIsRefused(t *testing.T) {
	whole := pngOf(t, image.NewGray(image.Rect(0, 0, 64, 64)))
	// A GIF's header is its signature, then its width and height.
	huge := []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")
	for want, file := range map[string][]byte{"not a picture": []byte("name = 1"), "cut short": whole[:50], "million pixels": huge} {
		if _, err := Handouts.scale(file); !refusal.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}
