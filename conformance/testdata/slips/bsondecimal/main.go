// A price with a marshaler for JSON is stored in MongoDB.
//
// Fault: Price
// Prints: "price": {}
package main

import (
	"fmt"

	"go.mongodb.org/mongo-driver/v2/bson"
)

type Decimal struct {
	text string
}

func (d Decimal) MarshalJSON() ([]byte, error) {
	return []byte(d.text), nil
}

type Product struct {
	Name  string  `bson:"name"`
	Price Decimal `bson:"price"`
}

func main() {
	data, err := bson.Marshal(Product{"pen", Decimal{"1.5"}})
	fmt.Println(bson.Raw(data), err)
}
