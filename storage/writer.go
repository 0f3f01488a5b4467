package storage

import (
	"context"
	"database/sql"
	"fmt"
	"sync/atomic"
)

const (
	// maxBatch bounds how long the first command of a batch waits for the last.
	maxBatch = 64
	// writesPerServer bounds how many of a busy server's commands another's waits behind.
	writesPerServer = 16
)

// A write is one command's work, waiting for the writer.
type write struct {
	server string
	work   func(*Tx) error
	// taken goes to whoever is first: the writer starting it, or its caller giving up.
	taken atomic.Bool
	err   error
	done  chan struct{}
}

// The writer commits whatever is waiting together, so that one sync serves many commands.
type writer struct {
	conn    *sql.Conn
	queue   chan *write
	stopped chan struct{}
	memory  memory
	// erased is set while the log may hold copies of what has been erased.
	erased bool
}

// Write runs work on a server's rows, and returns once its changes are on disk.
// If work fails, none of them is kept. If ctx ends before work starts, it never does.
func (s *Store) Write(ctx context.Context, server string, work func(*Tx) error) error {
	return s.WriteFor(ctx, Caller{Server: server}, work)
}

// WriteFor is Write within a user's share too.
func (s *Store) WriteFor(ctx context.Context, caller Caller, work func(*Tx) error) error {
	if ctx.Err() != nil {
		return ErrBusy
	}
	return s.writing.Within(ctx, caller, func() error {
		return s.write(ctx, &write{server: caller.Server, work: work, done: make(chan struct{})})
	})
}

// Check reports why a command could not be stored just now.
func (s *Store) Check(ctx context.Context) error {
	return s.Write(ctx, "", func(tx *Tx) error {
		// Only a real write finds a full disk.
		tx.run(fmt.Sprintf("PRAGMA application_id = %d", applicationID))
		return nil
	})
}

func (s *Store) write(ctx context.Context, w *write) error {
	select {
	case s.writer.queue <- w:
	case <-ctx.Done():
		return ErrBusy
	}
	select {
	case <-w.done:
	case <-ctx.Done():
		if w.taken.CompareAndSwap(false, true) {
			return ErrBusy
		}
		<-w.done
	}
	return w.err
}

func startWriter(conn *sql.Conn) *writer {
	w := &writer{conn: conn, queue: make(chan *write, 4*maxBatch), stopped: make(chan struct{})}
	w.memory.memos = map[string]*memo{}
	go func() {
		defer close(w.stopped)
		for first := range w.queue {
			w.commit(first)
		}
	}()
	return w
}

func (w *writer) stop() error {
	close(w.queue)
	<-w.stopped
	return w.conn.Close()
}

// commit runs first, and all that arrives while it runs, in one transaction.
func (w *writer) commit(first *write) {
	batch := make([]*write, 0, maxBatch)
	err := w.begin()
	for next := first; next != nil; next = w.waiting(len(batch), err) {
		if next.taken.CompareAndSwap(false, true) {
			batch = append(batch, next)
			if err == nil {
				err = w.apply(next)
			}
		}
	}
	if err == nil {
		err = w.exec("COMMIT")
	}
	if err != nil {
		// SQLite may have rolled back already, which makes this fail harmlessly.
		_ = w.exec("ROLLBACK")
		w.memory.forget()
	} else if w.erased {
		w.erased = false
		w.emptyLog()
	}
	for _, write := range batch {
		if err != nil {
			write.err = err
		}
		close(write.done)
	}
}

// emptyLog waits only briefly for readers, since every command waits meanwhile and a replicator never stops reading.
// If it gives up, the log is overwritten in the usual course.
func (w *writer) emptyLog() {
	_ = w.exec("PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE)")
	_ = w.exec("PRAGMA busy_timeout = " + busyMillis)
}

func (w *writer) begin() error {
	tx := &Tx{conn: w.conn}
	tx.run("BEGIN IMMEDIATE")
	w.memory.checkVersion(tx)
	return tx.err
}

func (w *writer) waiting(batched int, failure error) *write {
	if batched >= maxBatch || failure != nil {
		return nil
	}
	select {
	case next := <-w.queue:
		return next
	default:
		return nil
	}
}

// apply runs one write in its own savepoint. An error that it returns fails the whole batch.
func (w *writer) apply(write *write) error {
	tx := &Tx{conn: w.conn, scope: scope{server: write.server, known: w.memory.take(write.server)}}
	write.err = tx.do(write.work)
	w.erased = w.erased || tx.erased
	if tx.swept {
		w.memory.forget()
	} else if tx.err == nil && (write.err == nil || !tx.saved) {
		w.memory.giveBack(write.server, tx.known)
	}
	switch {
	case tx.broken:
		return tx.err
	case !tx.saved:
		return nil
	case write.err != nil:
		return w.exec("ROLLBACK TO command; RELEASE command")
	default:
		return w.exec("RELEASE command")
	}
}

func (w *writer) exec(statement string) error {
	if _, err := w.conn.ExecContext(context.Background(), statement); err != nil {
		return diagnose(err)
	}
	return nil
}
