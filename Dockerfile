FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/ep2bot \
    && /opt/ep2bot/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.12-slim
# For pictures and printed sheets: their own face, then most scripts, CJK and emoji.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fonts-liberation fonts-noto-core fonts-wqy-microhei fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --system --uid 10001 ep2bot && install --directory --owner ep2bot /data
COPY --from=build /opt/ep2bot /opt/ep2bot
ENV PATH=/opt/ep2bot/bin:$PATH
USER ep2bot
# The database, its backups and any config.yaml.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["ep2bot"]
CMD ["run"]
