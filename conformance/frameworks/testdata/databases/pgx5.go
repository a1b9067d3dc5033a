package databases

import (
	"math/big"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func batched5(pool *pgxpool.Pool, fill func(*pgx.Batch)) error {
	batch := new(pgx.Batch)
	fill(batch)
	return pool.SendBatch(ctx, batch).Close()
}

func runPgx5(t trial.Trial, url string) {
	conn, pool := trial.Must(pgx.Connect(ctx, url)), trial.Must(pgxpool.New(ctx, url))
	defer conn.Close(ctx)
	defer pool.Close()
	stored := func() pgx.Rows { return trial.Must(pool.Query(ctx, read)) }
	tx, pooled, rows := trial.Must(pool.Begin(ctx)), trial.Must(pool.Acquire(ctx)), stored()
	defer tx.Rollback(ctx)
	defer pooled.Release()
	defer rows.Close()
	rows.Next()
	again := trial.Must(trial.Must(pgx.Connect(ctx, url)).Query(ctx, read))
	defer again.Conn().Close(ctx)
	again.Next()
	t.Got(trial.Second(conn.Exec(ctx, echo, newTask())))
	t.Got(trial.Second(conn.Query(ctx, echo, newTask())))
	t.Got(kept(conn.QueryRow(ctx, echo, newTask())))
	t.Got(trial.Second(tx.Exec(ctx, echo, newTask())))
	t.Got(trial.Second(tx.Query(ctx, echo, newTask())))
	t.Got(kept(tx.QueryRow(ctx, echo, newTask())))
	t.Got(trial.Second(pool.Exec(ctx, echo, newTask())))
	t.Got(trial.Second(pool.Query(ctx, echo, newTask())))
	t.Got(kept(pool.QueryRow(ctx, echo, newTask())))
	t.Got(trial.Second(pooled.Exec(ctx, echo, newTask())))
	t.Got(trial.Second(pooled.Query(ctx, echo, newTask())))
	t.Got(kept(pooled.QueryRow(ctx, echo, newTask())))
	t.Got(kept(pool.QueryRow(ctx, echo, note{trial.Secret})))
	t.Got(kept(pool.QueryRow(ctx, echo, failure())))
	t.Got(kept(pool.QueryRow(ctx, echo, values.NewJob())))
	t.Got(kept(pool.QueryRow(ctx, echo, []task{newTask()})))
	t.Got(kept(pool.QueryRow(ctx, echo, map[string]any{"k": newTask()})))
	t.Got(kept(pool.QueryRow(ctx, echo, bad())))
	t.Got(kept(pool.QueryRow(ctx, echo, hidden{})))
	t.Got(kept(pool.QueryRow(ctx, echo, &priced{price{trial.Secret}})))
	t.Got(kept(pool.QueryRow(ctx, echo, priced{price{trial.Secret}})))
	t.Got(kept(pool.QueryRow(ctx, echo, &price{trial.Secret})))
	t.Got(trial.Second(pool.Exec(ctx, "select $1::timestamp, $2::inet, $3::text[]", time.Now(), net.IPNet{IP: net.IPv6loopback, Mask: net.CIDRMask(128, 128)}, []string{"a"})))
	t.Got(batched5(pool, func(b *pgx.Batch) { b.Queue(echo, newTask()) }))
	t.Got(pool.QueryRow(ctx, read).Scan(&task{}))
	t.Got(pool.QueryRow(ctx, read).Scan(&note{}))
	t.Got(pool.QueryRow(ctx, read).Scan(&column[task]{}))
	t.Got(pool.QueryRow(ctx, read).Scan(&map[string]any{}))
	t.Got(rows.Scan(&task{}))
	t.Got(kept(pool.QueryRow(ctx, "select @data::jsonb", pgx.NamedArgs{"data": newTask()})))
	t.Got(kept(pool.QueryRow(ctx, "select @data::jsonb", pgx.NamedArgs{"data": hidden{}})))
	t.Got(trial.Second(pool.Exec(ctx, "select $1::jsonb[]", []hidden{{}})))
	t.Got(trial.Second(pool.Exec(ctx, "select $1::numeric", pgtype.Numeric{Int: big.NewInt(1), Valid: true})))
	t.Got(trial.Second(pool.CopyFrom(ctx, pgx.Identifier{"docs"}, []string{"data"}, pgx.CopyFromRows([][]any{{newTask()}}))))
	t.Got(trial.Second(pool.CopyFrom(ctx, pgx.Identifier{"docs"}, []string{"data"}, pgx.CopyFromRows([][]any{{hidden{}}}))))
	t.Got(trial.Second(pgx.CollectRows(stored(), pgx.RowToStructByName[struct{ Data task }])))
	t.Got(trial.Second(pgx.CollectOneRow(stored(), pgx.RowToStructByNameLax[struct{ Data task }])))
	t.Got(trial.Second(pgx.CollectExactlyOneRow(stored(), pgx.RowToStructByPos[struct{ Data task }])))
	t.Got(trial.Second(pgx.CollectRows(stored(), pgx.RowToAddrOfStructByName[struct{ Data task }])))
	t.Got(trial.Second(pgx.CollectOneRow(stored(), pgx.RowToAddrOfStructByNameLax[struct{ Data task }])))
	t.Got(trial.Second(pgx.CollectExactlyOneRow(stored(), pgx.RowToAddrOfStructByPos[struct{ Data task }])))
	t.Got(trial.Second(pgx.CollectRows(stored(), pgx.RowToStructByName[struct{ Data note }])))
	t.Got(pgx.CollectableRow(again).Scan(&task{}))
}
