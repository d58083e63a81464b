"""What happens at the table, and every decision about it, without Qt."""
