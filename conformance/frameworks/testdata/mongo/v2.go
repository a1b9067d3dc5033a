package mongo

import (
	"context"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

func runV2(t trial.Trial) {
	readV2(t)
	servedV2(t)
	ctx := context.Background()
	client := trial.Must(mongo.Connect(options.Client().SetDialer(offline{}).SetServerSelectionTimeout(time.Millisecond)))
	defer client.Disconnect(ctx)
	c, all := client.Database("d").Collection("c"), bson.M{}
	t.Got(sent(c.InsertOne(ctx, values.NewJob())))
	t.Got(sent(c.InsertOne(ctx, values.Plain{Name: trial.Secret})))
	t.Got(sent(c.InsertOne(ctx, trial.Must(bson.Marshal(all)))))
	t.Got(sent(c.InsertOne(ctx, bson.Raw(trial.Must(bson.Marshal(all))))))
	t.Got(sent(c.InsertOne(ctx, bson.D{{Key: "job", Value: values.NewJob()}})))
	t.Got(sent(c.InsertOne(ctx, []values.Plain{{}})))
	t.Got(sent(c.InsertOne(ctx, "a")))
	t.Got(sent(c.InsertMany(ctx, []any{values.NewJob()})))
	t.Got(sent(c.InsertMany(ctx, []any{values.Plain{Name: trial.Secret}})))
	t.Got(sent(c.InsertMany(ctx, []values.Job{values.NewJob()})))
	t.Got(sent(c.InsertMany(ctx, []values.Plain{{}})))
	t.Got(sent(c.ReplaceOne(ctx, all, values.NewJob())))
	t.Got(sent(c.UpdateMany(ctx, all, bson.M{"$set": values.NewJob()})))
	t.Got(sent(c.UpdateByID(ctx, 1, bson.M{"$set": values.NewJob()})))
	t.Got(sent(c.UpdateOne(ctx, all, bson.M{"$set": values.NewJob()})))
	t.Got(sent(c.UpdateOne(ctx, all, bson.M{"$set": values.Plain{Name: trial.Secret}})))
	t.Got(sent(c.UpdateOne(ctx, all, bson.D{{Key: "$set", Value: values.Plain{Name: trial.Secret}}})))
	t.Got(sent(c.UpdateOne(ctx, all, bson.D{{Key: "$set", Value: values.NewJob()}})))
	t.Got(sent(c.UpdateOne(ctx, all, bson.A{bson.M{"$set": values.NewJob()}})))
	t.Got(sent(c.UpdateOne(ctx, all, []bson.M{{"$set": values.Plain{Name: trial.Secret}}})))
	t.Got(sent(c.UpdateOne(ctx, all, mongo.Pipeline{{{Key: "$set", Value: values.Plain{Name: trial.Secret}}}})))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{&mongo.InsertOneModel{Document: values.NewJob()}})))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{&mongo.InsertOneModel{Document: values.Plain{}}})))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{&mongo.ReplaceOneModel{Filter: all, Replacement: values.NewJob()}})))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{&mongo.UpdateOneModel{Filter: all, Update: bson.M{"$set": values.NewJob()}}})))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{&mongo.UpdateManyModel{Filter: all, Update: bson.M{"$set": values.NewJob()}}})))
	t.Got(sent(c.Aggregate(ctx, mongo.Pipeline{{{Key: "$match", Value: values.NewJob()}}})))
	t.Got(sent(c.Aggregate(ctx, []bson.M{{"$match": values.Plain{}}})))
	t.Got(sent(c.Database().Aggregate(ctx, bson.A{bson.M{"$match": values.NewJob()}})))
	t.Got(sent(c, c.FindOneAndReplace(ctx, all, values.NewJob()).Err()))
	t.Got(sent(c, c.FindOneAndUpdate(ctx, all, bson.M{"$set": values.NewJob()}).Err()))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{mongo.NewInsertOneModel().SetDocument(values.NewJob())})))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{mongo.NewReplaceOneModel().SetFilter(all).SetReplacement(values.NewJob())})))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{mongo.NewUpdateOneModel().SetFilter(all).SetUpdate(bson.M{"$set": values.NewJob()})})))
	t.Got(sent(c.BulkWrite(ctx, []mongo.WriteModel{mongo.NewUpdateManyModel().SetFilter(all).SetUpdate(bson.M{"$set": values.NewJob()})})))
}

func readV2(t trial.Trial) {
	stored := drawing{Shape: dot{}}
	one := func() *mongo.SingleResult { return mongo.NewSingleResultFromDocument(stored, nil, nil) }
	many := func() *mongo.Cursor { return trial.Must(mongo.NewCursorFromDocuments([]any{stored}, nil, nil)) }
	first := many()
	first.Next(context.Background())
	t.Got(one().Decode(values.Plain{}))
	t.Got(one().Decode(&values.Plain{}))
	t.Got(one().Decode(&bson.M{}))
	t.Got(one().Decode(&drawing{}))
	raw := bson.Raw(trial.Must(bson.Marshal(stored)))
	t.Got(many().All(context.Background(), &values.Plain{}))
	t.Got(one().Decode(counter{new(int)}))
	t.Got(raw.Lookup("shape").Unmarshal(bson.M{}))
	t.Got(raw.Lookup("shape").Unmarshal(&bson.M{}))
	t.Got(bson.UnmarshalValue(bson.TypeEmbeddedDocument, raw, bson.M{}))
	t.Got(bson.Unmarshal(raw, counter{new(int)}))
	t.Got(first.Decode(values.Plain{}))
	t.Got(many().All(context.Background(), []values.Plain{}))
	t.Got(many().All(context.Background(), &[]values.Plain{}))
	t.Got(many().All(context.Background(), &[]drawing{}))
}

func servedV2(t trial.Trial) {
	ctx := context.Background()
	client := trial.Must(mongo.Connect(options.Client().SetDialer(mock{}).SetDirect(true)))
	defer client.Disconnect(ctx)
	changes := trial.Must(client.Watch(ctx, mongo.Pipeline{}))
	changes.Next(ctx)
	t.Got(changes.Decode(values.Plain{}))
	t.Got(changes.Decode(&values.Plain{}))
	t.Got(trial.Second(client.BulkWrite(ctx, []mongo.ClientBulkWrite{{Database: "d", Collection: "c", Model: mongo.NewClientInsertOneModel().SetDocument(values.NewJob())}})))
	t.Got(trial.Second(client.BulkWrite(ctx, []mongo.ClientBulkWrite{{Database: "d", Collection: "c", Model: mongo.NewClientReplaceOneModel().SetFilter(bson.M{}).SetReplacement(values.NewJob())}})))
	t.Got(trial.Second(client.BulkWrite(ctx, []mongo.ClientBulkWrite{{Database: "d", Collection: "c", Model: mongo.NewClientUpdateOneModel().SetFilter(bson.M{}).SetUpdate(bson.M{"$set": values.NewJob()})}})))
	t.Got(trial.Second(client.BulkWrite(ctx, []mongo.ClientBulkWrite{{Database: "d", Collection: "c", Model: mongo.NewClientUpdateManyModel().SetFilter(bson.M{}).SetUpdate(bson.M{"$set": values.NewJob()})}})))
}
