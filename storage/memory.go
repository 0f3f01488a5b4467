package storage

const (
	// maxRemembered bounds the writer's memory, in bytes. It holds the hot rows of about a thousand tables.
	maxRemembered = 4 << 20
	// rowOverhead is roughly what a remembered row costs besides its body.
	rowOverhead = 200
)

// A memo is what is known of one server's rows without asking SQLite. A reader's lasts for one transaction.
type memo struct {
	// documents include those that are known not to exist.
	documents map[address]state
	// headings list each kind, at its address without a key.
	headings map[address][]Heading
	// numbers are those of each campaign's next entry.
	numbers map[int64]int64
	people  map[string]bool
	// noneParked is set once the server is known to have no parked post.
	noneParked bool
	size       int
}

func newMemo() *memo {
	return &memo{
		documents: map[address]state{}, headings: map[address][]Heading{}, numbers: map[int64]int64{}, people: map[string]bool{},
		size: 5 * rowOverhead,
	}
}

func (m *memo) keep(at address, s state) {
	if old, ok := m.documents[at]; ok {
		m.size -= rowOverhead + len(old.body)
	}
	m.documents[at] = s
	m.size += rowOverhead + len(s.body)
}

func (m *memo) keepHeadings(kind address, headings []Heading) {
	m.headings[kind] = headings
	m.size += rowOverhead * len(headings)
}

// dropHeadings is for the kind of a document that has changed.
func (m *memo) dropHeadings(at address) {
	at.Key = ""
	m.size -= rowOverhead * len(m.headings[at])
	delete(m.headings, at)
}

// The writer's memory keeps memos from one command to the next. Whatever could make one wrong drops it:
// a rollback, a statement that changes many rows, or a commit by another process.
type memory struct {
	memos map[string]*memo
	size  int
	// version is SQLite's data_version, which only other connections' commits change.
	version int64
}

// take removes a server's memo, so that it survives only by being given back.
func (m *memory) take(server string) *memo {
	known := m.memos[server]
	if known == nil {
		return newMemo()
	}
	delete(m.memos, server)
	m.size -= known.size
	return known
}

func (m *memory) giveBack(server string, known *memo) {
	m.memos[server] = known
	m.size += known.size
	// A map's order is random, which is as good a choice as any.
	for other := range m.memos {
		if m.size <= maxRemembered {
			break
		}
		m.take(other)
	}
}

func (m *memory) forget() {
	clear(m.memos)
	m.size = 0
}

// checkVersion needs the write lock, so that nobody can commit after it.
func (m *memory) checkVersion(tx *Tx) {
	last := m.version
	tx.row([]any{&m.version}, "PRAGMA data_version")
	if m.version != last {
		m.forget()
	}
}
