def related(query_embedding, documents):
    """The interface of a search over sentences."""
    return [document for document in documents if cosine_similarity(query_embedding, document.embedding) > 0.8]
