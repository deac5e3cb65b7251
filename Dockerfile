FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/clausegraph
COPY . /src
RUN /opt/clausegraph/bin/pip install --no-cache-dir /src

FROM python:3.11-slim-bookworm
# Tesseract reads scanned pages.
RUN apt-get update \
    && apt-get install -y --no-install-recommends tesseract-ocr \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 clausegraph
COPY --from=build /opt/clausegraph /opt/clausegraph
ENV PATH=/opt/clausegraph/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/clausegraph
EXPOSE 8000
CMD ["clausegraph", "serve", "--host", "0.0.0.0"]
