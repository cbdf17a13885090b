"""What any screen needs: the stack, controls, focus, dialogs, rows and columns, and the router."""
