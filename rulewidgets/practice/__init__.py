"""Runs of made-up questions: drills, recall and quizzes."""
