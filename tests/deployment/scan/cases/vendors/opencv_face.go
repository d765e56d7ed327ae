package door

import "gocv.io/x/gocv/contrib"

func name(face gocv.Mat) int {
	model := contrib.NewLBPHFaceRecognizer()
	model.SetThreshold(55)
	return model.Predict(face) // expect: verdict 55
}
