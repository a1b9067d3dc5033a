// Package unproven has trips that look faulty, and that the code around them makes right.
package unproven

import (
	"encoding/json"
	"encoding/xml"
	"io"
	"regexp"
)

type key struct{ Version int }

func loadKey(data []byte) (any, error) {
	k := &key{}
	if err := json.Unmarshal(data, k); err != nil {
		return nil, err
	}
	return k, nil
}

func loadAs[T any](data []byte) any {
	var v T
	json.Unmarshal(data, &v)
	return v
}

func loadAny(data []byte) any {
	var v any
	json.Unmarshal(data, &v)
	return v
}

func newKey() any { return &key{} }

func Boxed(data []byte) {
	k, _ := loadKey(data)
	_ = k.(*key)
	_ = loadAs[key](data).(key)
	made := newKey()
	json.Unmarshal(data, &made)
	_ = made.(*key)
	_ = loadAny(data).(*key) // want `fails on any`
}

// An XML decoder goes by the name after the prefix.
type Format struct {
	License string `xml:"license"`
	Vendor  string `xml:"vendor"`
}

func (f Format) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	return e.EncodeElement(struct {
		License string `xml:"rpm:license"`
		Vendor  string `xml:"rpm:vendor"`
	}{License: f.License, Vendor: f.Vendor}, start)
}

func Prefixed(f Format) (back Format) {
	data, _ := xml.Marshal(f)
	xml.Unmarshal(data, &back)
	return back
}

type Props struct{ Size int }

type Bucket struct {
	Name  string
	props *Props
}

func SaveBucket(b *Bucket) ([]byte, error) { return json.Marshal(b) }

func loadBucket(data []byte) *Bucket {
	b := new(Bucket)
	json.Unmarshal(data, b)
	return b
}

type request struct{ bucket *Bucket }

func (r *request) prepare() { r.bucket.props = &Props{Size: 1} }

func size(b *Bucket) int { return b.props.Size }

func preparedSize(b *Bucket) int {
	r := request{bucket: b}
	r.prepare()
	return size(b)
}

func (b *Bucket) sizeIfAny() *int {
	props := b.props
	if props == nil {
		return nil
	}
	return &props.Size
}

func (b *Bucket) measure(unit string, exact bool) int {
	if exact {
		return size(b)
	}
	switch unit {
	case "letters":
		return len(b.Name)
	default:
		return b.props.Size
	}
}

func ThroughHolder(data []byte) int { return preparedSize(loadBucket(data)) }
func AfterTest(data []byte) *int    { return loadBucket(data).sizeIfAny() }
func OtherCase(data []byte) int     { return loadBucket(data).measure("letters", false) }

type File struct {
	Version string
	legacy  *Props
}

func SaveFile(f *File) ([]byte, error) { return json.Marshal(f) }

func loadFile(data []byte) *File {
	if len(data) == 0 {
		return &File{Version: "0", legacy: &Props{Size: 1}}
	}
	f := new(File)
	json.Unmarshal(data, f)
	return f
}

func OtherResult(data []byte) int {
	if f := loadFile(data); f.Version == "0" {
		return f.legacy.Size
	}
	return 0
}

type Signer interface{ Sign() }

type Profile struct {
	Name   string
	Signer Signer
}

func SaveProfile(name string, s Signer) ([]byte, error) {
	return json.Marshal(Profile{Name: name, Signer: s})
}

// An importer may put a pointer into the interface first.
func LoadProfile(data []byte, into *Profile) error { return json.Unmarshal(data, into) }

// Only a generated method writes an Account.
type Account struct{ Signer Signer }

func NewAccount(s Signer) *Account { return &Account{Signer: s} }

func LoadAccount(data []byte) *Account {
	a := new(Account)
	json.Unmarshal(data, a)
	return a
}

// The caller of the loader looks up the Tag. Nothing restores the Note.
type Attached struct {
	TagID string
	Tag   *Props
	Note  string
}

func (a *Attached) UnmarshalJSON(data []byte) error {
	var stored struct{ TagID string }
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	a.TagID = stored.TagID
	return nil
}

func SaveAttached(a *Attached) ([]byte, error) { return json.Marshal(a) }

func loadAttached(data []byte) (a Attached) {
	json.Unmarshal(data, &a) // want `^json.Unmarshal loses Attached.Note [^;]*; it is written`
	return a
}

func Resolved(old *Attached, data []byte) (Attached, Attached) {
	old.Note = "replaced"
	a := loadAttached(data)
	a.Tag = &Props{Size: len(a.TagID)}
	return a, Attached{Note: "new"}
}

// It is not known what form this marshaler writes, so the Raw that is read may hold all that was Parsed.
type Content struct {
	Raw    map[string]any
	Parsed any
}

func (c *Content) MarshalJSON() ([]byte, error) {
	if c.Raw == nil {
		return json.Marshal(c.Parsed)
	}
	return json.Marshal(c.Raw)
}

func (c *Content) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &c.Raw) }

func Relay(c *Content) (back Content) {
	data, _ := json.Marshal(c)
	json.Unmarshal(data, &back)
	return back
}

// A helper encodes the decoded any, and then gives it a type.
type Provider struct{ Auth any }

func typeAuth(p *Provider) {
	data, _ := json.Marshal(p.Auth)
	p.Auth = &key{Version: len(data)}
}

func logAuth(p *Provider) { json.Marshal(p.Auth) }

func Typed(data []byte) (*key, *key) {
	var typed, logged Provider
	json.Unmarshal(data, &typed)
	json.Unmarshal(data, &logged)
	typeAuth(&typed)
	logAuth(&logged)
	return typed.Auth.(*key), logged.Auth.(*key) // want `fails on Provider.Auth`
}

// A flag that is only set and copied, a skipped link and a reader are for one run.
type User struct {
	Name    string
	merged  bool
	Group   *Props         `json:"-"`
	Pattern *regexp.Regexp `json:"-"`
	Quota   Props          `json:"-"`
	home    *Props
	Upload  io.Reader
}

func NewUser(upload io.Reader) *User {
	return &User{merged: true, Group: &Props{Size: 1}, Pattern: regexp.MustCompile("a"), Quota: Props{Size: 1}, home: &Props{Size: 1}, Upload: upload}
}

func (u *User) Copy() *User { return &User{merged: u.merged} }

func ReloadUser(u *User) []any {
	data, _ := json.Marshal(u)
	var back User
	json.Unmarshal(data, &back)
	return []any{
		back.merged, back.Group.Size,
		back.Pattern.String(), // want `fails on User.Pattern`
		back.Quota.Size,       // want `loses User.Quota`
		back.home.Size,        // want `fails on User.home`
	}
}

// The reader picks the type first, in the value that it decodes into.
type Node struct{ Signer Signer }

type Leaf struct{ Signer Signer }

func Reparse(picked Signer) (n Node, l Leaf) {
	data, _ := json.Marshal([]any{Node{Signer: picked}, Leaf{Signer: picked}})
	var other Leaf
	n.Signer = picked
	other.Signer = picked
	json.Unmarshal(data, &n)
	json.Unmarshal(data, &l) // want `fails on Leaf.Signer`
	l.Signer = picked
	return n, l
}
