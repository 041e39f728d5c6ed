FROM python:3.11-slim-bookworm
RUN apt-get update && apt-get install --yes --no-install-recommends redis-server && rm -rf /var/lib/apt/lists/*
RUN useradd --system --uid 10001 underground && install --directory --owner underground --mode 700 /data
WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --requirement requirements.txt
USER 10001
WORKDIR /data
ENV UNDERGROUND_DATA=/data UNDERGROUND_HOST=0.0.0.0
VOLUME /data
EXPOSE 8000
CMD ["underground", "serve"]
