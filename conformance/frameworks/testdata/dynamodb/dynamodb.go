// Package dynamodb converts values to DynamoDB's attributes and back.
package dynamodb

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/aws/aws-sdk-go-v2/feature/dynamodb/attributevalue"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"github.com/serialvet/serialvet/conformance/frameworks/internal/trial"
	"github.com/serialvet/serialvet/conformance/frameworks/testdata/values"
)

type item[T any] struct {
	Data T `dynamodbav:"data"`
}

// An amount has a marshaler that the encoder does not call.
type amount struct{ text string }

func (a amount) MarshalText() ([]byte, error) { return []byte(a.text), nil }

func lost() item[amount] { return item[amount]{amount{trial.Secret}} }

type own struct{ text string }

func (o *own) MarshalDynamoDBAttributeValue() (types.AttributeValue, error) {
	return &types.AttributeValueMemberS{Value: o.text}, nil
}

type day time.Time

type dated struct {
	Name string
	At   time.Time `dynamodbav:"at"`
	Day  day       `dynamodbav:"day"`
	Run  func()    `dynamodbav:"-"`
}

// written returns the encoder's error, or ErrLost if the attributes lack the secret.
func written[T any](attributes T, err error) error {
	if err != nil {
		return err
	}
	return trial.Kept(string(trial.Must(json.Marshal(attributes))))
}

// Run calls each sink.
func Run(t trial.Trial) {
	text := &types.AttributeValueMemberS{Value: trial.Secret}
	stored := map[string]types.AttributeValue{"data": text}
	t.Got(written(attributevalue.Marshal(lost())))
	t.Got(written(attributevalue.MarshalWithOptions(lost())))
	t.Got(written(attributevalue.MarshalMap(lost())))
	t.Got(written(attributevalue.MarshalMapWithOptions(lost())))
	t.Got(written(attributevalue.MarshalList([]item[amount]{lost()})))
	t.Got(written(attributevalue.MarshalListWithOptions([]item[amount]{lost()})))
	t.Got(written(attributevalue.NewEncoder().Encode(lost())))
	t.Got(written(attributevalue.Marshal(item[string]{trial.Secret})))
	t.Got(written(attributevalue.Marshal(item[error]{errors.New(trial.Secret)})))
	t.Got(written(attributevalue.Marshal(item[func() string]{func() string { return trial.Secret }})))
	t.Got(written(attributevalue.Marshal(item[map[[1]int]string]{map[[1]int]string{{1}: trial.Secret}})))
	t.Got(written(attributevalue.Marshal(item[map[bool]string]{map[bool]string{true: trial.Secret}})))
	t.Got(written(attributevalue.Marshal(item[own]{own{trial.Secret}})))
	t.Got(written(attributevalue.Marshal(&item[own]{own{trial.Secret}})))
	t.Got(written(attributevalue.Marshal(dated{Name: trial.Secret, At: time.Now(), Day: day(time.Now()), Run: func() {}})))
	t.Got(attributevalue.Unmarshal(text, values.Plain{}))
	t.Got(attributevalue.UnmarshalWithOptions(text, values.Plain{}))
	t.Got(attributevalue.UnmarshalMap(nil, values.Plain{}))
	t.Got(attributevalue.UnmarshalMapWithOptions(nil, values.Plain{}))
	t.Got(attributevalue.UnmarshalList(nil, values.Plain{}))
	t.Got(attributevalue.UnmarshalListWithOptions(nil, values.Plain{}))
	t.Got(attributevalue.UnmarshalListOfMaps(nil, values.Plain{}))
	t.Got(attributevalue.UnmarshalListOfMapsWithOptions(nil, values.Plain{}))
	t.Got(attributevalue.NewDecoder().Decode(text, values.Plain{}))
	t.Got(attributevalue.UnmarshalMap(stored, &item[string]{}))
	t.Got(attributevalue.UnmarshalMap(trial.Must(attributevalue.MarshalMap(dated{})), &dated{}))
}
