// Package databases writes and reads JSON columns in a PostgreSQL server, with each library.
package databases

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"

	_ "github.com/jackc/pgx/v5/stdlib"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

// Run tries each library on the database at that URL.
func Run(t trial.Trial, url string) {
	db := trial.Must(sql.Open("pgx", url))
	defer db.Close()
	trial.Must(db.Exec(`create table docs (id serial primary key, data jsonb, raw bytea, parent int, names text[]);
		create view stored as select 1 as id, '{"name": "ada", "done": [1]}'::jsonb as data`))
	runSQL(t, db)
	runSqlx(t, db)
	runPgx4(t, url)
	runPgx5(t, url)
	runGorm(t, db)
	runBun(t, db)
}

var ctx = context.Background()

const (
	echo  = "select $1::jsonb as data"
	named = "select cast(:data as jsonb) as data"
	read  = "select data from stored"
)

// A task can be neither written nor read, and a note can be both.
type (
	task struct {
		Done []chan int `json:"done"`
	}
	note struct {
		Name string `json:"name"`
	}
)

func newTask() task { return task{Done: []chan int{nil}} }

// A column is a team's own JSON column.
type column[T any] struct{ V T }

func (c column[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(c.V)
	return string(text), err
}

func (c *column[T]) Scan(src any) error {
	switch src := src.(type) {
	case []byte:
		return json.Unmarshal(src, &c.V)
	case string:
		return json.Unmarshal([]byte(src), &c.V)
	}
	return fmt.Errorf("a %T is no JSON", src)
}

func bad() column[task] { return column[task]{newTask()} }

// An object is the other usual one.
type object map[string]any

func (o object) Value() (driver.Value, error) { return json.Marshal(o) }

// A hidden is JSON only through its method.
type hidden struct {
	Done chan int
}

func (hidden) Value() (driver.Value, error) { return `"ada"`, nil }

// A wrapped has its method from an embedded column.
type wrapped struct{ column[task] }

// A priced needs an address for its marshaler.
type priced struct {
	Price price `json:"price"`
}

type price struct {
	Text string `json:"-"`
}

func (p *price) MarshalJSON() ([]byte, error) { return json.Marshal(p.Text) }

// kept returns the error of a query, or ErrLost if its one value lacks the secret.
func kept(row interface{ Scan(...any) error }) error {
	var text string
	if err := row.Scan(&text); err != nil {
		return err
	}
	return trial.Kept(text)
}

func failure() values.Failure { return values.Failure{Err: errors.New(trial.Secret)} }
