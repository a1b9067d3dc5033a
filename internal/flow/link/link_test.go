package link_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/serialvet/serialvet/internal/bound"
	"github.com/serialvet/serialvet/internal/directive"
	"github.com/serialvet/serialvet/internal/flow/link"
	"github.com/serialvet/serialvet/internal/flow/solve"
	"github.com/serialvet/serialvet/internal/flow/summary"
	"github.com/serialvet/serialvet/internal/formats/catalog"
	"github.com/serialvet/serialvet/internal/formats/culprit"
	"github.com/serialvet/serialvet/internal/testpkg"
)

const parts = `import "encoding/json"
type Job struct{ Done chan int }
type Store interface{ Put(v any) }
type Disk struct{}
func (Disk) Put(v any) { json.Marshal(v) }
type Memory struct{}
func (Memory) Put(any) {}
type Service struct{ store Store }
func New(store Store) *Service { return &Service{store} }
func (s *Service) Run() { s.store.Put(Job{}) }
`

func solved(t *testing.T, source string) (*catalog.Catalog, *solve.Solution) {
	pass := testpkg.Pass(t, parts+source)
	stated := catalog.New(pass, catalog.Options{Directives: directive.Scan(pass, nil)})
	return stated, solve.Solve(stated, testpkg.Index(pass), solve.ShapesFor(stated), culprit.NewWalker(culprit.Options{}), solve.Watch{})
}

func faults(links *link.Links, solution *solve.Solution) []link.Finding {
	return slices.DeleteFunc(slices.Clone(links.Findings), func(f link.Finding) bool { return !solution.Package.Walker.Check(f.Query).Bad() })
}

func TestCallMeetsWhatIsWired(t *testing.T) {
	for wiring, want := range map[string]bool{
		`func wire() { New(Disk{}).Run() }`:                      true,
		`func wire() { New(Memory{}).Run() }`:                    false,
		`func wire() { _ = New(Disk{}); New(Memory{}).Run() }`:   false,
		`func wire() { New(Disk{}).Run(); _ = New(Memory{}) }`:   true,
		`func wire() { New(Disk{}).Run(); New(Disk{}).Run() }`:   true,
		`var _ = Disk{} // implements Store, and is never wired`: false,
	} {
		stated, solution := solved(t, wiring)
		found := faults(link.Link(solution.Package, solution.Records, nil, stated.Decoder, true), solution)
		if len(found) > 0 != want {
			t.Errorf("%s: %d findings", wiring, len(found))
		}
	}
}

func TestRecordsMeetAcrossChunks(t *testing.T) {
	stated, solution := solved(t, `func wire() { New(Disk{}).Run() }`)
	isCall := func(r *summary.Record) bool { return r.Kind == summary.Calls }
	calls := slices.DeleteFunc(slices.Clone(solution.Records), func(r *summary.Record) bool { return !isCall(r) })
	rest := slices.DeleteFunc(slices.Clone(solution.Records), isCall)
	all := func(*summary.Record) bool { return true }

	imported := link.Link(solution.Package, calls, nil, stated.Decoder, false)
	importer := link.Link(solution.Package, rest, imported.Chunks(solution.Encoder(new(bound.Log)), all), stated.Decoder, false)
	found := faults(importer, solution)
	if len(faults(imported, solution)) > 0 || len(found) != 1 || found[0].Source.Function != "p.Service.Run" {
		t.Fatalf("the first to see both ends finds %+v", found)
	}
	later := link.Link(solution.Package, nil, importer.Chunks(solution.Encoder(new(bound.Log)), all), stated.Decoder, true)
	if again := faults(later, solution); len(again) > 0 {
		t.Errorf("a later importer finds it again: %+v", again)
	}
}

func TestAListThatIsCopiedCostsItsCallsPlusItsPuts(t *testing.T) {
	const n = 40
	source := `
type Inbox struct{ stores []Store }
type Fanout struct{ stores []Store }
var inbox Inbox
var fanout Fanout
func (f *Fanout) Add(s Store) { f.stores = append(f.stores, s) }
func (i *Inbox) Add(s Store) { i.stores = append(i.stores, s) }
func init() { inbox.Add(Disk{}) }
`
	for i := range n {
		source += fmt.Sprintf("func copy%d() { fanout.stores = append(fanout.stores, inbox.stores[0], Memory{}) }\n", i)
		source += fmt.Sprintf("func call%d() { for _, s := range fanout.stores { s.Put(Job{}) } }\n", i)
	}
	stated, solution := solved(t, source)
	links := link.Link(solution.Package, solution.Records, nil, stated.Decoder, true)
	if found := len(faults(links, solution)); found != n || links.Effort() > 12*n {
		t.Errorf("%d findings for %d calls, with an effort of %d", found, n, links.Effort())
	}
}

const lostParts = `
type File struct{}
func (File) Put(v any) { json.Marshal(v) }
type Team struct{ lead *Service }
func (t *Team) Run() { t.lead.store.Put(Job{}) }
type Defaulted struct{ store Store }
func (d *Defaulted) Set(store Store) { d.store = store }
func (d *Defaulted) Run() { d.store.Put(Job{}) }
var lookUp func() *Service
var lookUpTeam func() *Team
var lookUpDefaulted func() *Defaulted
var lookUpStore func() Store
var flag bool
`

// Where it is not known which struct a call is on, it counts only if every store fails, and no importer can add one.
func TestCallOnAStructThatIsNotKnown(t *testing.T) {
	type verdicts struct{ inMain, inLibrary bool }
	for wiring, want := range map[string]verdicts{
		`New(Disk{}); lookUp().store.Put(Job{})`:                     {true, false},
		`New(Disk{}); New(File{}); lookUp().store.Put(Job{})`:        {true, false},
		`New(Disk{}); New(Memory{}); lookUp().store.Put(Job{})`:      {false, false},
		`New(Disk{}); New(lookUpStore()); lookUp().store.Put(Job{})`: {false, false},

		`var s Store = Disk{}; if flag { s = Memory{} }; New(s); New(File{}); lookUp().store.Put(Job{})`: {false, false},

		`_ = &Team{New(Disk{})}; _ = &Team{New(Memory{})}; lookUpTeam().Run()`: {false, false},
		`_ = &Team{New(Disk{})}; (&Team{New(Memory{})}).Run()`:                 {false, false},

		`(&Defaulted{Disk{}}).Run()`:                                     {true, true},
		`d := &Defaulted{Disk{}}; d.Set(Memory{}); d.Run()`:              {false, false},
		`lookUpDefaulted().Set(Memory{}); go (&Defaulted{Disk{}}).Run()`: {true, true},
	} {
		stated, solution := solved(t, lostParts+"func wire() { "+wiring+" }")
		finds := func(whole bool) bool {
			direct := solution.Package.FindsFault(solution.Encodes)
			return direct || len(faults(link.Link(solution.Package, solution.Records, nil, stated.Decoder, whole), solution)) > 0
		}
		if got := (verdicts{finds(true), finds(false)}); got != want {
			t.Errorf("%s: got %+v, want %+v", wiring, got, want)
		}
	}
}

func TestACallOfAMethodThatActsNowhereMeetsNothing(t *testing.T) {
	const source = `
type Quiet interface{ Drop(v any) }
func (Memory) Drop(any) {}
type Bin struct{ quiet Quiet }
func (b *Bin) Empty() { b.quiet.Drop(Job{}) }
func wire() { (&Bin{Memory{}}).Empty() }
`
	meetings := func(source string) int {
		stated, solution := solved(t, source)
		return link.Link(solution.Package, solution.Records, nil, stated.Decoder, true).Effort() - len(solution.Records)
	}
	idle, acting := meetings(source), meetings(source+`func (Disk) Drop(v any) { json.Marshal(v) }; var other = &Bin{Disk{}}`)
	if idle != 0 || acting == 0 {
		t.Errorf("%d meetings where Drop does nothing, and %d where it encodes", idle, acting)
	}
}
