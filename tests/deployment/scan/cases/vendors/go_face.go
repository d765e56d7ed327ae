package door

import "github.com/Kagami/go-face"

func names(rec *face.Recognizer, seen face.Descriptor) (int, int) {
	anyone := rec.Classify(seen)              // expect: verdict default
	near := rec.ClassifyThreshold(seen, 0.35) // expect: verdict 0.35
	return anyone, near
}
