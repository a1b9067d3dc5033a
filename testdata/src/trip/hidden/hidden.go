package hidden

import "encoding/json"

type Board struct {
	Titles []string
	byID   map[int]string
	nextID int
	total  int
	isNew  bool
	owner  string
}

func New(owner string) *Board { return &Board{byID: map[int]string{}, isNew: true, owner: owner} }

func (b *Board) Next() int {
	b.nextID++
	return b.nextID
}

func (b *Board) count(n int) { b.total += n }

func (b *Board) Reset(total int) { b.total = total }

func (b *Board) Save() ([]byte, error) { return json.Marshal(b) }

func (b *Board) load(data []byte) error { return json.Unmarshal(data, b) }

func Resume(data []byte) (int, bool) {
	var b Board
	b.load(data)
	b.byID[1] = "first" // want `fails on Board.byID`
	for _, title := range b.Titles {
		b.count(len(title))
	}
	id := b.Next() // want `loses Board.nextID`
	return id + b.total, b.isNew
}

func Reopen(data []byte, owner string) (string, string) {
	made, given := New(owner), Board{owner: owner}
	json.Unmarshal(data, made)
	json.Unmarshal(data, &given)
	return made.owner, given.owner
}

func Repair(data []byte, restore func(*Board)) string {
	var b Board
	json.Unmarshal(data, &b)
	restore(&b)
	return b.owner
}

type Request struct {
	Path   string
	client string
}

func NewRequest(client string) Request { return Request{client: client} }

// Nothing writes a Request, so its input never had a client.
func Client(data []byte) string {
	var r Request
	json.Unmarshal(data, &r)
	return r.client
}

type Store struct{ board Board }

func Open(data []byte) *Store {
	s := new(Store)
	json.Unmarshal(data, &s.board)
	return s
}

func (s *Store) Owner() string { return s.board.owner }

type view struct{ owner string }

func Show(data []byte) (string, view) {
	s := Open(data)
	owner := s.Owner() // want `loses Board.owner`
	return owner, view{owner: s.board.owner}
}
