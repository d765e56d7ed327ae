int visible(const Mesh& mesh) {
    int count = 0;
    for (int face = 0; face < mesh.size(); face++) {
        if (mesh.distance(face) < 0.5) count++;
    }
    return count;
}
