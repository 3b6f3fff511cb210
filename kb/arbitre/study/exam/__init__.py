"""Questions like an exam's, which the engine answers. See `docs/exam-questions.md`."""
