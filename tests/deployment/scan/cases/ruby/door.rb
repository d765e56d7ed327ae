class Door
  MARK = 95

  def initialize(floor: 70)
    @floor = floor
    @client = Aws::Rekognition::Client.new
  end

  def opens?(a, b)
    reply = @client.compare_faces(source_image: a, target_image: b, similarity_threshold: @floor) # expect: filter 70
    reply.face_matches.any? { |match| match.similarity >= MARK } # expect: comparison 95
  end

  def search(image)
    @client.search_faces_by_image({ collection_id: "staff", image: image }) # expect: filter default=80
  end
end
