#define FAR_APART 1.2

class Door {
public:
    explicit Door(float limit);
    bool opens(const cv::Mat& face_embedding, const cv::Mat& stored);

private:
    float limit_;
};
