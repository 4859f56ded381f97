# Not slim: on ARM, DAWG2 has no wheel and needs a compiler.
FROM python:3.11 AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY models models
COPY service service
RUN python -m venv /opt/verbspace \
    && /opt/verbspace/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --system --uid 10001 --create-home verbspace \
    && install -d -o verbspace /data
COPY --from=build /opt/verbspace /opt/verbspace
ENV PATH=/opt/verbspace/bin:$PATH VERBSPACE_HOME=/data VERBSPACE_HOST=0.0.0.0
USER 10001
VOLUME /data
EXPOSE 8000
# The first start is not ready until it has built the default models.
HEALTHCHECK --interval=15s --timeout=5s --start-period=20m \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/ready', timeout=4)"]
ENTRYPOINT ["verbspace"]
CMD ["serve"]
