web: underground web --host 0.0.0.0
worker: underground worker
