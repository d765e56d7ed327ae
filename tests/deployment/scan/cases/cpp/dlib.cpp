#include <dlib/dnn.h>

// Loads dlib_face_recognition_resnet_model_v1.dat
bool same(const std::vector<matrix<float, 0, 1>>& descriptors) {
    for (size_t i = 0; i < descriptors.size(); ++i) {
        if (length(descriptors[i] - descriptors[0]) < 0.6) return true; // expect: comparison 0.6 at_default=true
    }
    return false;
}
