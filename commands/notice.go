package commands

import (
	"context"
	"time"

	"lawspeaker/storage"
)

// maxNotices go with one reply. The rest wait for the next.
const maxNotices = 3

// A Notice is a private message that waits for a GM's next command: a post that could not be delivered, or news of a fault.
type Notice struct {
	Message
	post storage.Post
}

func noticeForGM(channel, text string) storage.Post {
	return storage.Post{Channel: channel, Body: "{}", Parked: text}
}

// claim makes notices of the parked posts that no other reply is carrying.
func (d *Dispatcher) claim(parked []storage.Post) (notices []Notice) {
	for _, post := range parked {
		if _, taken := d.carried.LoadOrStore(post.Nonce, true); taken {
			continue
		}
		// A damaged post still leaves its reason to tell.
		message, _ := decodePost(post)
		message.Text, message.Ping = Lines(post.Parked, message.Text), nil
		notices = append(notices, Notice{Message: message, post: post})
	}
	return notices
}

// Settle must be called for each notice of a reply. One that was not shown comes again with the next.
func (d *Dispatcher) Settle(notice Notice, shown bool) {
	release := func() { d.carried.Delete(notice.post.Nonce) }
	if !shown {
		release()
		return
	}
	// A command that began before the deletion still finds the post.
	defer time.AfterFunc(time.Minute, release)
	err := d.Store.Write(context.Background(), notice.post.Server, func(tx *storage.Tx) error {
		tx.DeletePost(notice.post)
		return nil
	})
	if err != nil {
		d.Log.Warn("a notice was not cleared, so the GM will see it again", "error", err)
	}
}
