package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

func databaseSQL() Library {
	const pkg = "database/sql"
	plain, withContext := []string{"Exec", "Query", "QueryRow"}, []string{"ExecContext", "QueryContext", "QueryRowContext"}
	queries := slices.Concat(
		methodsOf(at(1, plain...), "DB", "Tx"), methodsOf(at(2, withContext...), "DB", "Tx", "Conn"),
		methodsOf(append(at(0, plain...), at(1, withContext...)...), "Stmt"))
	return Library{
		Modelled: []string{pkg},
		Rows: slices.Concat(
			eachElement(rows(pkg, codec.SQL, queries...)),
			rows(pkg, codec.SQL, entry{"Named", 1}),
			eachElement(rows(pkg, codec.SQLScan, at(0, "Row.Scan", "Rows.Scan")...)),
		),
	}
}

// sqlx lists what it adds to database/sql, whose types it embeds.
func sqlx() Library {
	const pkg = "github.com/jmoiron/sqlx"
	// everywhere returns functions that are also methods of a database and of a transaction, each with and without a context.
	everywhere := func(param int, names ...string) (list []entry) {
		for _, name := range names {
			list = append(list, entry{name, param + 1}, entry{name + "Context", param + 2})
			list = append(list, methodsOf([]entry{{name, param}, {name + "Context", param + 1}}, "DB", "Tx")...)
		}
		return list
	}
	queries := slices.Concat(everywhere(1, "MustExec"), everywhere(2, "Get", "Select"),
		methodsOf(append(at(1, "Queryx", "QueryRowx"), at(2, "QueryxContext", "QueryRowxContext")...), "DB", "Tx"))
	named := append(everywhere(1, "NamedExec"), entry{"NamedQuery", 2}, entry{"NamedQueryContext", 3},
		entry{"DB.NamedQuery", 1}, entry{"Tx.NamedQuery", 1}, entry{"DB.NamedQueryContext", 2},
		entry{"NamedStmt.Exec", 0}, entry{"NamedStmt.ExecContext", 1})
	return Library{
		Modelled: []string{pkg},
		Rows: slices.Concat(
			eachElement(rows(pkg, codec.SQL, queries...)),
			rows(pkg, codec.Sqlx, named...),
			rows(pkg, codec.SqlxScan, append(everywhere(0, "Get", "Select"), at(0, "Row.StructScan", "Rows.StructScan")...)...),
			eachElement(rows(pkg, codec.SQLScan, entry{"Row.Scan", 0})),
		),
	}
}

func pgx() Library {
	const v4, v5 = "github.com/jackc/pgx/v4", "github.com/jackc/pgx/v5"
	queries := at(2, "Exec", "Query", "QueryRow")
	lib := Library{
		Modelled: []string{v5 + "/pgconn", v5 + "/pgproto3", v5 + "/pgtype", v5 + "/stdlib"},
		Switches: silencing([]string{v5, v5 + "/pgxpool"}, v5+"/pgtype", "JSONCodec.Marshal", "JSONBCodec.Marshal"),
	}
	for _, version := range []struct {
		pkg  string
		mode codec.Mode
	}{{v4, codec.PgxV4}, {v5, codec.Root}} {
		pkg, pool := version.pkg, version.pkg+"/pgxpool"
		lib.Modelled = append(lib.Modelled, pkg, pool)
		lib.Rows = append(lib.Rows, eachElement(slices.Concat(
			inMode(version.mode, rows(pkg, codec.Pgx, append(methodsOf(queries, "Conn", "Tx"), entry{"Batch.Queue", 1})...)),
			inMode(version.mode, rows(pool, codec.Pgx, methodsOf(queries, "Pool", "Conn")...)),
			rows(pkg, codec.PgxScan, at(0, "Row.Scan", "Rows.Scan")...),
		))...)
	}
	records := inMode(codec.PgxRecord, rows(v5, codec.PgxScan, at(0, "RowToStructByName", "RowToStructByNameLax", "RowToStructByPos",
		"RowToAddrOfStructByName", "RowToAddrOfStructByNameLax", "RowToAddrOfStructByPos")...))
	lib.Rows = slices.Concat(lib.Rows, typeArgument(records), rows(v5, codec.Pgx, entry{"CopyFromRows", 0}),
		eachElement(rows(v5, codec.PgxScan, entry{"CollectableRow.Scan", 0})))
	for _, name := range []string{"CollectRows", "CollectOneRow", "CollectExactlyOneRow"} {
		lib.Rows = append(lib.Rows, Row{Package: v5, Name: name, Part: Relayed, To: 1})
	}
	return lib
}

func gorm() Library {
	const pkg = "gorm.io/gorm"
	db := func(id codec.ID, param int, names ...string) []Row {
		return rows(pkg, id, methodsOf(at(param, names...), "DB")...)
	}
	generic := func(name string, param int) []entry {
		return methodsOf([]entry{{name, param}}, "CreateInterface", "ChainInterface")
	}
	return Library{
		Modelled: []string{pkg, pkg + "/callbacks", pkg + "/clause", pkg + "/logger", pkg + "/migrator", pkg + "/schema"},
		Rows: slices.Concat(
			db(codec.Gorm, 0, "Create", "CreateInBatches", "Save", "FirstOrCreate"),
			rows(pkg, codec.Gorm, at(1, "CreateInterface.Create", "CreateInterface.CreateInBatches")...),
			inMode(codec.GormChanges, append(db(codec.Gorm, 0, "Updates", "UpdateColumns"), rows(pkg, codec.Gorm, generic("Updates", 1)...)...)),
			db(codec.SQL, 1, "Update", "UpdateColumn"),
			rows(pkg, codec.SQL, generic("Update", 2)...),
			inMode(codec.SQLOnlyValuers, eachElement(append(db(codec.SQL, 1, "Exec", "Raw", "Where"), rows(pkg, codec.SQL, entry{"Expr", 1})...))),
			db(codec.GormScan, 0, "First", "Take", "Last", "Find", "FindInBatches", "Scan"),
			db(codec.GormScan, 1, "ScanRows"),
		),
	}
}

func bun() Library {
	const pkg = "github.com/uptrace/bun"
	queries := methodsOf(slices.Concat(at(1, "Exec", "Query", "QueryRow", "NewRaw"), at(2, "ExecContext", "QueryContext", "QueryRowContext")), "DB", "Tx")
	return Library{
		Modelled: []string{pkg, pkg + "/schema"},
		Rows: slices.Concat(
			rows(pkg, codec.Bun, at(0, "InsertQuery.Model", "UpdateQuery.Model", "DB.NewValues")...),
			inMode(codec.BunColumn, eachElement(rows(pkg, codec.Bun,
				entry{"UpdateQuery.Set", 1}, entry{"UpdateQuery.SetColumn", 2}, entry{"InsertQuery.Value", 2}))),
			eachElement(rows(pkg, codec.SQL, queries...)),
			rows(pkg, codec.BunScan, entry{"SelectQuery.Model", 0}),
		),
		Switches: silencing([]string{pkg}, pkg+"/extra/bunjson", "SetProvider"),
	}
}

func dynamoDB() Library {
	const pkg = "github.com/aws/aws-sdk-go-v2/feature/dynamodb/attributevalue"
	withOptionsToo := func(param int, names ...string) (list []entry) {
		for _, name := range names {
			list = append(list, at(param, name, name+"WithOptions")...)
		}
		return list
	}
	return Library{
		Modelled: []string{pkg},
		Rows: slices.Concat(
			rows(pkg, codec.DynamoDB, append(withOptionsToo(0, "Marshal", "MarshalMap", "MarshalList"), entry{"Encoder.Encode", 0})...),
			rows(pkg, codec.DynamoDBDecode,
				append(withOptionsToo(1, "Unmarshal", "UnmarshalMap", "UnmarshalList", "UnmarshalListOfMaps"), entry{"Decoder.Decode", 1})...),
		),
		Switches: silencers(pkg, "EncoderOptions.TagKey", "EncoderOptions.UseEncodingMarshalers", "DecoderOptions.TagKey", "DecoderOptions.UseEncodingUnmarshalers"),
	}
}
