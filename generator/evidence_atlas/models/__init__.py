"""Claude and Ollama behind the reader's interface."""
