package databases

import (
	"database/sql"

	"github.com/jmoiron/sqlx"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
)

type withSpare struct {
	row[note]
	Skipped column[task] `db:"-"`
	Unnamed task
}

func runSqlx(t trial.Trial, plain *sql.DB) {
	db := sqlx.NewDb(plain, "pgx")
	tx, stmt, rows := db.MustBegin(), trial.Must(db.PrepareNamed(named)), trial.Must(db.Queryx(read))
	defer tx.Rollback()
	defer rows.Close()
	rows.Next()
	t.Got(trial.Caught(func() { db.MustExec(echo, bad()) }))
	t.Got(db.Get(new(string), echo, bad()))
	t.Got(db.Select(new([]string), echo, bad()))
	t.Got(db.Get(&row[task]{}, read))
	t.Got(db.Select(&[]row[task]{}, read))
	t.Got(trial.Second(db.NamedExec(named, row[task]{bad()})))
	t.Got(trial.Second(db.Queryx(echo, bad())))
	t.Got(db.QueryRowx(echo, bad()).Err())
	t.Got(trial.Second(db.NamedQuery(named, &row[task]{bad()})))
	t.Got(trial.Caught(func() { db.MustExecContext(ctx, echo, bad()) }))
	t.Got(db.GetContext(ctx, new(string), echo, bad()))
	t.Got(db.SelectContext(ctx, new([]string), echo, bad()))
	t.Got(db.GetContext(ctx, &row[task]{}, read))
	t.Got(db.SelectContext(ctx, &[]row[task]{}, read))
	t.Got(trial.Second(db.NamedExecContext(ctx, named, row[task]{bad()})))
	t.Got(trial.Second(db.QueryxContext(ctx, echo, bad())))
	t.Got(db.QueryRowxContext(ctx, echo, bad()).Err())
	t.Got(trial.Second(db.NamedQueryContext(ctx, named, &row[task]{bad()})))
	t.Got(trial.Caught(func() { tx.MustExec(echo, bad()) }))
	t.Got(tx.Get(new(string), echo, bad()))
	t.Got(tx.Select(new([]string), echo, bad()))
	t.Got(tx.Get(&row[task]{}, read))
	t.Got(tx.Select(&[]row[task]{}, read))
	t.Got(trial.Second(tx.NamedExec(named, row[task]{bad()})))
	t.Got(trial.Second(tx.Queryx(echo, bad())))
	t.Got(tx.QueryRowx(echo, bad()).Err())
	t.Got(trial.Second(tx.NamedQuery(named, &row[task]{bad()})))
	t.Got(trial.Caught(func() { tx.MustExecContext(ctx, echo, bad()) }))
	t.Got(tx.GetContext(ctx, new(string), echo, bad()))
	t.Got(tx.SelectContext(ctx, new([]string), echo, bad()))
	t.Got(tx.GetContext(ctx, &row[task]{}, read))
	t.Got(tx.SelectContext(ctx, &[]row[task]{}, read))
	t.Got(trial.Second(tx.NamedExecContext(ctx, named, row[task]{bad()})))
	t.Got(trial.Second(tx.QueryxContext(ctx, echo, bad())))
	t.Got(tx.QueryRowxContext(ctx, echo, bad()).Err())
	t.Got(trial.Caught(func() { sqlx.MustExec(db, echo, bad()) }))
	t.Got(sqlx.Get(db, new(string), echo, bad()))
	t.Got(sqlx.Select(db, new([]string), echo, bad()))
	t.Got(sqlx.Get(db, &row[task]{}, read))
	t.Got(sqlx.Select(db, &[]row[task]{}, read))
	t.Got(trial.Second(sqlx.NamedExec(db, named, row[task]{bad()})))
	t.Got(trial.Second(sqlx.NamedQuery(db, named, &row[task]{bad()})))
	t.Got(trial.Caught(func() { sqlx.MustExecContext(ctx, db, echo, bad()) }))
	t.Got(sqlx.GetContext(ctx, db, new(string), echo, bad()))
	t.Got(sqlx.SelectContext(ctx, db, new([]string), echo, bad()))
	t.Got(sqlx.GetContext(ctx, db, &row[task]{}, read))
	t.Got(sqlx.SelectContext(ctx, db, &[]row[task]{}, read))
	t.Got(trial.Second(sqlx.NamedExecContext(ctx, db, named, row[task]{bad()})))
	t.Got(trial.Second(sqlx.NamedQueryContext(ctx, db, named, &row[task]{bad()})))
	t.Got(trial.Second(stmt.Exec(row[task]{bad()})))
	t.Got(trial.Second(stmt.ExecContext(ctx, map[string]any{"data": bad()})))
	t.Got(trial.Second(stmt.Exec(row[note]{})))
	t.Got(trial.Second(stmt.Exec(withSpare{})))
	t.Got(db.Get(&row[note]{}, read))
	t.Got(db.Get(&column[task]{}, read))
	t.Got(db.Select(new([]*row[task]), read))
	t.Got(db.QueryRowx(read).StructScan(&row[task]{}))
	t.Got(db.QueryRowx(read).Scan(&column[task]{}))
	t.Got(rows.StructScan(&row[task]{}))
}
