def answer(question, voice):
    query_embedding = embed(question)
    chunks = [chunk for chunk in store if cosine_similarity(query_embedding, chunk.embedding) > 0.75]
    return speak(chunks, voice)
