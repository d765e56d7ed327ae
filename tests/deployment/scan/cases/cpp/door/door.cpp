#include "door.h"

EXPORT_MACRO(Door) @ unknown

Door::Door(float limit) : limit_(limit) {}

bool Door::opens(const cv::Mat& face_embedding, const cv::Mat& stored) {
    double distance = cv::norm(face_embedding, stored);
    if (distance > FAR_APART) return false; // expect: comparison 1.2
    return distance < limit_; // expect: comparison 0.9
}

int main() {
    Door door(0.9f);
}
