"""What any scene needs: the stack, controls, focus, dialogs, rows and columns, and the router."""
