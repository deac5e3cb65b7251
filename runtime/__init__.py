"""What the steps work with: the services of a process, the context of a job, regulation text and the model."""
