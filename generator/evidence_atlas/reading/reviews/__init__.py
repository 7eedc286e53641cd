"""What a systematic review gathered, and how."""
