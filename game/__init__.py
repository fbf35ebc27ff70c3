"""All the Python that runs in the page. Internal: none of it is a public interface."""
