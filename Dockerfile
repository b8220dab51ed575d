FROM python:3.13-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
ARG SAMEDEAL_COMPILE_SOLVER=1
WORKDIR /source
COPY . .
RUN python -m venv /opt/samedeal \
    && /opt/samedeal/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/samedeal /opt/samedeal
RUN useradd --create-home samedeal
USER samedeal
WORKDIR /home/samedeal
ENV PATH=/opt/samedeal/bin:$PATH \
    SAMEDEAL_HOST=0.0.0.0 \
    SAMEDEAL_PORT=8080
EXPOSE 8080
# As the server does, this ignores a SAMEDEAL_PORT=tcp://... that comes from a link to a service.
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD python -c "import http.client as h, os; p = os.environ.get('SAMEDEAL_PORT', ''); c = h.HTTPConnection('localhost', int(p) if p.isdigit() else 8080); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"
ENTRYPOINT ["samedeal"]
CMD ["serve"]
