"""A web host for the offline tests."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if not self.path.endswith(self.server.cut):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Length", "1000")
        self.end_headers()
        self.wfile.write(b"<!doctype")
        return None

    def send_head(self):
        # A test replaces files within the second to which this header is exact.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """A static host that can be stopped, and that drops the connection part-way through the files in `cut`."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.folder, self.requests, self.cut = folder, [], ()
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.02}).start()

    def publish(self, scratch, path=""):
        shutil.copytree(scratch.build(), self.folder / path, dirs_exist_ok=True)

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A page that is left drops its connections, which is no fault."""
