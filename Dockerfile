FROM python:3.13-slim
WORKDIR /source
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --system sixthworld \
    && install --directory --owner sixthworld --mode 700 /data

USER sixthworld
WORKDIR /data
ENV SIXTHWORLD_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["sixthworld"]
CMD ["serve", "--host", "0.0.0.0"]
