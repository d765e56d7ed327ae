import com.google.mlkit.vision.face.FaceDetection

fun run(client: Client, session: Session) {
    client.identify(session.user)
    client.post("${session.host}/verify")
}
