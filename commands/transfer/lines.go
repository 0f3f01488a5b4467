package transfer

import (
	"bufio"
	"bytes"
	"encoding/json"
	"hash"
)

// A lineReader counts and digests the lines that it decodes.
type lineReader struct {
	*bufio.Scanner
	sum   hash.Hash
	count int
}

// next passes over the blank lines that an editor may have added.
func (r *lineReader) next() bool {
	for r.count++; r.Scan(); r.count++ {
		if len(bytes.TrimSpace(r.Bytes())) > 0 {
			return true
		}
	}
	return false
}

func decodeLine[T any](r *lineReader, into *T) error {
	if !r.next() {
		return damaged("it is cut short, or too large, at line %d", r.count)
	}
	// Writing to a hash never fails.
	_, _ = r.sum.Write(r.Bytes())
	_, _ = r.sum.Write([]byte{'\n'})
	if err := json.Unmarshal(r.Bytes(), into); err != nil {
		return damaged("line %d cannot be read", r.count)
	}
	return nil
}

func decodeEach[T any](r *lineReader, into []T) error {
	for at := range into {
		if err := decodeLine(r, &into[at]); err != nil {
			return err
		}
	}
	return nil
}
