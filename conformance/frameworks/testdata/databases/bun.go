package databases

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type (
	bunDoc[T any] struct {
		bun.BaseModel `bun:"table:docs,alias:d"`
		ID            int `bun:",pk,autoincrement"`
		Data          T
	}
	bunJSON[T any] struct {
		bun.BaseModel `bun:"table:docs,alias:d"`
		Data          T `bun:"type:jsonb"`
	}
	bunPacked struct {
		bun.BaseModel `bun:"table:docs"`
		Raw           values.Job `bun:",msgpack"`
	}
	bunSpare struct {
		bun.BaseModel `bun:"table:docs"`
		Data          note
		Parent        int
		Names         []string      `bun:",array"`
		Other         *bunDoc[task] `bun:"rel:belongs-to,join:parent=id"`
		Skipped       func()        `bun:"-"`
		Read          bunDoc[task]  `bun:",scanonly"`
	}
)

// lastQuery keeps the text of a query. Bun writes an encoder's error into that, and the server then rejects the syntax.
type lastQuery struct{}

var lastText string

func (lastQuery) BeforeQuery(ctx context.Context, _ *bun.QueryEvent) context.Context { return ctx }
func (lastQuery) AfterQuery(_ context.Context, e *bun.QueryEvent)                    { lastText = e.Query }

func explained(err error) error {
	if err != nil {
		return fmt.Errorf("%w, in %s", err, lastText)
	}
	return nil
}

func ran(q interface {
	Exec(context.Context, ...any) (sql.Result, error)
}) error {
	return explained(trial.Second(q.Exec(ctx)))
}

func inserted(q *bun.InsertQuery) error {
	var text string
	if err := q.Returning("data").Scan(ctx, &text); err != nil {
		return explained(err)
	}
	return trial.Kept(text)
}

func runBun(t trial.Trial, plain *sql.DB) {
	const quoted = "select ?::jsonb"
	db := bun.NewDB(plain, pgdialect.New()).WithQueryHook(lastQuery{})
	tx := func() bun.Tx { return trial.Must(db.Begin()) } // each one fails
	t.Got(inserted(db.NewInsert().Model(&bunDoc[task]{Data: newTask()})))
	t.Got(inserted(db.NewInsert().Model(&bunDoc[note]{Data: note{trial.Secret}})))
	t.Got(inserted(db.NewInsert().Model(&bunDoc[values.Failure]{Data: failure()})))
	t.Got(inserted(db.NewInsert().Model(&[]bunDoc[task]{{Data: newTask()}})))
	t.Got(inserted(db.NewInsert().Model(&bunDoc[map[string]any]{Data: map[string]any{"k": newTask()}})))
	t.Got(inserted(db.NewInsert().Model(&bunDoc[column[task]]{Data: bad()})))
	t.Got(inserted(db.NewInsert().Model(&bunDoc[hidden]{})))
	t.Got(inserted(db.NewInsert().Model(&bunDoc[*priced]{Data: &priced{price{trial.Secret}}})))
	t.Got(inserted(db.NewInsert().Model(&bunDoc[*price]{Data: &price{trial.Secret}})))
	t.Got(inserted(db.NewInsert().Model(&bunJSON[*priced]{Data: &priced{price{trial.Secret}}})))
	t.Got(inserted(db.NewInsert().Model(&bunJSON[task]{Data: newTask()})))
	t.Got(inserted(db.NewInsert().Model(&bunPacked{Raw: values.NewJob()})))
	t.Got(inserted(db.NewInsert().Model(&bunSpare{Data: note{trial.Secret}, Names: []string{"a"}, Other: &bunDoc[task]{Data: newTask()}})))
	t.Got(inserted(db.NewInsert().Model(&bunDoc[note]{}).Value("data", "?", newTask())))
	t.Got(ran(db.NewUpdate().Model(&bunDoc[task]{Data: newTask()}).WherePK()))
	t.Got(ran(db.NewUpdate().Model((*bunDoc[task])(nil)).Set("raw = null").Where("false")))
	t.Got(ran(db.NewUpdate().Table("docs").Set("data = ?", newTask()).Where("false")))
	t.Got(ran(db.NewUpdate().Table("docs").SetColumn("data", "?", newTask()).Where("false")))
	t.Got(ran(db.NewSelect().With("v", db.NewValues(&[]bunDoc[task]{{Data: newTask()}})).Table("v")))
	t.Got(explained(trial.Second(db.Exec(quoted, bad()))))
	t.Got(explained(trial.Second(db.Query(quoted, bad()))))
	t.Got(explained(db.QueryRow(quoted, bad()).Err()))
	t.Got(explained(trial.Second(db.ExecContext(ctx, quoted, bad()))))
	t.Got(explained(trial.Second(db.QueryContext(ctx, quoted, bad()))))
	t.Got(explained(db.QueryRowContext(ctx, quoted, bad()).Err()))
	t.Got(ran(db.NewRaw(quoted, bad())))
	t.Got(explained(trial.Second(tx().Exec(quoted, bad()))))
	t.Got(explained(trial.Second(tx().Query(quoted, bad()))))
	t.Got(explained(tx().QueryRow(quoted, bad()).Err()))
	t.Got(explained(trial.Second(tx().ExecContext(ctx, quoted, bad()))))
	t.Got(explained(trial.Second(tx().QueryContext(ctx, quoted, bad()))))
	t.Got(explained(tx().QueryRowContext(ctx, quoted, bad()).Err()))
	t.Got(ran(tx().NewRaw(quoted, bad())))
	t.Got(db.NewSelect().Model(&bunDoc[task]{}).ModelTableExpr("stored as d").Scan(ctx))
	t.Got(db.NewSelect().Model(&bunDoc[note]{}).ModelTableExpr("stored as d").Scan(ctx))
	t.Got(db.NewSelect().Model(&[]bunDoc[task]{}).ModelTableExpr("stored as d").Scan(ctx))
	t.Got(db.NewSelect().Model(&bunDoc[column[task]]{}).ModelTableExpr("stored as d").Scan(ctx))
	t.Got(db.NewSelect().Model(&bunJSON[*task]{}).ModelTableExpr("stored as d").Scan(ctx))
}
