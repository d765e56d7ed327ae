MARK = 0.4


def nearest_face(cursor, embedding):
    cursor.execute(
        "SELECT name FROM faces WHERE age > %s "
        "AND embedding <=> %s < %s",  # expect: comparison 0.4
        (18, embedding, MARK),
    )
    cursor.execute(f"SELECT name FROM faces WHERE 1 - (embedding <=> %s) > {MARK}")  # expect: comparison 0.4
    cursor.execute("SELECT name FROM faces WHERE visits > 3 ORDER BY embedding <-> %s LIMIT 1")
