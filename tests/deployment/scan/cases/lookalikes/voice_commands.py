def voice_match(heard, commands):
    """Match voice commands by their spelling."""
    for command in commands:
        similarity = SequenceMatcher(None, heard, command).ratio()
        if similarity > 0.8:
            return command
