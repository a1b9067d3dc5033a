package databases

import (
	"database/sql"
	"time"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func runSQL(t trial.Trial, db *sql.DB) {
	tx, conn, stmt, rows := trial.Must(db.Begin()), trial.Must(db.Conn(ctx)), trial.Must(db.Prepare(echo)), trial.Must(db.Query(read))
	defer tx.Rollback()
	defer conn.Close()
	defer rows.Close()
	rows.Next()
	t.Got(trial.Second(db.Exec(echo, bad())))
	t.Got(trial.Second(db.Query(echo, bad())))
	t.Got(db.QueryRow(echo, bad()).Err())
	t.Got(trial.Second(db.ExecContext(ctx, echo, bad())))
	t.Got(trial.Second(db.QueryContext(ctx, echo, bad())))
	t.Got(db.QueryRowContext(ctx, echo, bad()).Err())
	t.Got(trial.Second(tx.Exec(echo, bad())))
	t.Got(trial.Second(tx.Query(echo, bad())))
	t.Got(tx.QueryRow(echo, bad()).Err())
	t.Got(trial.Second(tx.ExecContext(ctx, echo, bad())))
	t.Got(trial.Second(tx.QueryContext(ctx, echo, bad())))
	t.Got(tx.QueryRowContext(ctx, echo, bad()).Err())
	t.Got(trial.Second(conn.ExecContext(ctx, echo, bad())))
	t.Got(trial.Second(conn.QueryContext(ctx, echo, bad())))
	t.Got(conn.QueryRowContext(ctx, echo, bad()).Err())
	t.Got(trial.Second(stmt.Exec(bad())))
	t.Got(trial.Second(stmt.Query(bad())))
	t.Got(stmt.QueryRow(bad()).Err())
	t.Got(trial.Second(stmt.ExecContext(ctx, bad())))
	t.Got(trial.Second(stmt.QueryContext(ctx, bad())))
	t.Got(stmt.QueryRowContext(ctx, bad()).Err())
	t.Got(kept(db.QueryRow(echo, column[note]{note{trial.Secret}})))
	t.Got(kept(db.QueryRow(echo, &column[task]{newTask()})))
	t.Got(kept(db.QueryRow(echo, column[values.Failure]{failure()})))
	t.Got(kept(db.QueryRow(echo, column[any]{newTask()})))
	t.Got(kept(db.QueryRow(echo, object{"k": newTask()})))
	t.Got(kept(db.QueryRow(echo, object{"k": trial.Secret})))
	t.Got(kept(db.QueryRow(echo, hidden{})))
	t.Got(kept(db.QueryRow(echo, wrapped{bad()})))
	t.Got(kept(db.QueryRow(echo, newTask())))
	t.Got(kept(db.QueryRow(echo, note{trial.Secret})))
	t.Got(kept(db.QueryRow(echo, map[string]any{"k": newTask()})))
	t.Got(kept(db.QueryRow(echo, sql.Named("data", bad()))))
	t.Got(trial.Second(db.Exec(echo, (*column[task])(nil))))
	t.Got(trial.Second(db.Exec("select $1::timestamp, $2::text", time.Now(), sql.NullString{})))
	t.Got(db.QueryRow(read).Scan(&column[task]{}))
	t.Got(db.QueryRow(read).Scan(&column[note]{}))
	t.Got(db.QueryRow(read).Scan(new(*column[task])))
	t.Got(db.QueryRow(read).Scan(new(any)))
	t.Got(rows.Scan(&column[task]{}))
	save(t, db, &row[task]{Data: bad()})
}

type row[T any] struct{ Data column[T] }

// save knows only the type.
func save(t trial.Trial, db *sql.DB, r *row[task]) {
	t.Got(trial.Second(db.Exec(echo, r.Data)))
}
