bool same_face(const Face& a, const Face& b, const std::vector<Point>& vertices, double tolerance = 0.001) {
    double distance = norm(vertices[a.first] - vertices[b.first]);
    return distance < tolerance;
}
