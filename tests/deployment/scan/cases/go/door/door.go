package door

import (
	"example.org/app/limits"
	"github.com/aws/aws-sdk-go-v2/service/rekognition"
)

type Door struct {
	client    *rekognition.Client
	threshold float64
}

func New() *Door {
	return &Door{threshold: 0.55}
}

func (d *Door) Remote(ctx context.Context) {
	input := &rekognition.CompareFacesInput{SimilarityThreshold: aws.Float32(limits.Remote)}
	d.client.CompareFaces(ctx, input) // expect: filter 88
}

func (d *Door) Local(embedding, stored []float32) bool {
	if distance := euclidean(embedding, stored); distance < d.threshold { // expect: comparison 0.55
		return true
	}
	return false
}
