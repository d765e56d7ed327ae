package main

import "github.com/Kagami/go-face"

func tolerance() float64 {
	value, err := strconv.ParseFloat(os.Getenv("DOOR_TOLERANCE"), 64)
	if err != nil {
		return 0.4
	}
	return value
}

func who(rec *face.Recognizer, probe face.Descriptor) int {
	rec.Classify(probe) // expect: verdict default
	return rec.ClassifyThreshold(probe, float32(tolerance())) // expect: verdict 0.4 unfollowed
}
