package model

import (
	"slices"

	"github.com/serialvet/serialvet/internal/formats/codec"
)

// mongo lists the calls that write and read documents, in both major versions of the driver.
func mongo() Library {
	var lib Library
	for _, version := range []struct {
		pkg     string
		codec   codec.ID
		setters []string // the types that set a database's and a collection's options
	}{
		{"go.mongodb.org/mongo-driver/mongo", codec.MongoV1, []string{"DatabaseOptions", "CollectionOptions"}},
		{"go.mongodb.org/mongo-driver/v2/mongo", codec.Mongo, []string{"DatabaseOptionsBuilder", "CollectionOptionsBuilder"}},
	} {
		pkg := version.pkg
		lib.Modelled = append(lib.Modelled, pkg)
		lib.Rows = slices.Concat(lib.Rows,
			rows(pkg, version.codec, entry{"Collection.InsertOne", 1}, entry{"Collection.ReplaceOne", 2}, entry{"Collection.FindOneAndReplace", 2},
				entry{"InsertOneModel.SetDocument", 0}, entry{"ReplaceOneModel.SetReplacement", 0},
				entry{"InsertOneModel.Document", 0}, entry{"ReplaceOneModel.Replacement", 0}),
			inMode(codec.MongoDocuments, rows(pkg, version.codec, entry{"Collection.InsertMany", 1})),
			inMode(codec.MongoUpdate, rows(pkg, version.codec, slices.Concat(
				methodsOf(at(2, "UpdateOne", "UpdateMany", "UpdateByID", "FindOneAndUpdate"), "Collection"),
				at(0, "UpdateOneModel.SetUpdate", "UpdateManyModel.SetUpdate", "UpdateOneModel.Update", "UpdateManyModel.Update"),
				at(1, "Collection.Aggregate", "Database.Aggregate"))...)),
			rows(pkg, codec.BSONDecode, at(0, "SingleResult.Decode", "Cursor.Decode", "ChangeStream.Decode")...),
			inMode(codec.BSONList, rows(pkg, codec.BSONDecode, entry{"Cursor.All", 1})),
		)
		settings := slices.Concat(
			methodsOf(at(0, "Registry", "BSONOptions"), "ClientOptions", "DatabaseOptions", "CollectionOptions"),
			methodsOf(at(0, "SetRegistry", "SetBSONOptions"), append(version.setters, "ClientOptions")...))
		for _, setting := range settings {
			lib.Switches = append(lib.Switches, silencing([]string{pkg}, pkg+"/options", setting.name)...)
		}
	}
	v2 := lib.Modelled[1]
	lib.Rows = slices.Concat(lib.Rows,
		rows(v2, codec.Mongo, at(0, "ClientInsertOneModel.SetDocument", "ClientReplaceOneModel.SetReplacement")...),
		inMode(codec.MongoUpdate, rows(v2, codec.Mongo, at(0, "ClientUpdateOneModel.SetUpdate", "ClientUpdateManyModel.SetUpdate")...)))
	lib.Switches = append(lib.Switches, silencing(lib.Modelled[:1], bsonV1, "DefaultRegistry")...)
	return lib
}
